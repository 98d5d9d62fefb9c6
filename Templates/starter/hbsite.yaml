# Every setting is optional. docs/reference/settings.md lists them all.
title: My bookshelf
language: en
# A build that would remove more of the published books fails, unless given --allow-removals.
max_removed: 50%
# Publishes when you started and finished each book, with a page for each year and charts.
reading_log: true

# description: What is on these shelves
# base_url: https://example.org/books/
# deploy: {git: "git@github.com:me/books.git", branch: gh-pages}
# accent: "#8a3b2b"
# mirror: true
# tag_aliases:
#   js: javascript
