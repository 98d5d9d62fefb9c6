<entry>
<title>{{title}}</title>
<id>{{urn}}</id>
<updated>{{updated}}</updated>
{{#authors.any}}
{{! KOReader shows only one author element. }}
<author><name>{{#authors}}{{name}}{{^@last}} &amp; {{/@last}}{{/authors}}</name></author>
{{/authors.any}}
{{#tags}}
<category term="{{name}}"/>
{{/tags}}
{{#language}}
<dc:language>{{.}}</dc:language>
{{/language}}
{{#publisher}}
<dc:publisher>{{.}}</dc:publisher>
{{/publisher}}
{{#year}}
<dc:issued>{{.}}</dc:issued>
{{/year}}
{{#isbn}}
<dc:identifier>urn:isbn:{{.}}</dc:identifier>
{{/isbn}}
{{#license}}
<rights>{{.}}</rights>
{{/license}}
{{#summary}}
<summary>{{.}}</summary>
{{/summary}}
<link rel="alternate" type="text/html" href="{{url}}"/>
{{#cover}}
{{! The large image serves as the thumbnail too, because many e-readers cannot show WebP. }}
<link rel="http://opds-spec.org/image" type="{{media_type}}" href="{{url}}"/>
<link rel="http://opds-spec.org/image/thumbnail" type="{{media_type}}" href="{{url}}"/>
{{/cover}}
{{#files}}
<link rel="http://opds-spec.org/acquisition" type="{{media_type}}" href="{{url}}"{{#bytes}} length="{{.}}"{{/bytes}}/>
{{/files}}
</entry>
