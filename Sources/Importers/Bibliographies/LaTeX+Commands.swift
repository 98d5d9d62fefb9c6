extension LaTeX {
  /// The combining mark for each accent.
  static let accents: [String: Unicode.Scalar] = [
    "`": "\u{300}", "'": "\u{301}", "^": "\u{302}", "~": "\u{303}", "=": "\u{304}", "u": "\u{306}",
    ".": "\u{307}", "\"": "\u{308}", "h": "\u{309}", "r": "\u{30A}", "H": "\u{30B}", "v": "\u{30C}",
    "d": "\u{323}", "c": "\u{327}", "k": "\u{328}", "b": "\u{331}", "t": "\u{361}",
  ]

  /// The commands that only change how their argument looks, or print nothing.
  static let styles = Set(
    spaced: """
      emph textit textbf textsc texttt textrm textsf textsl textup textnormal textsuperscript \
      textsubscript underline em it bf sc tt rm sf sl itshape bfseries scshape normalfont mbox hbox \
      text mathrm mathit mathbf mathsf mathtt mathcal mathbb mathfrak ensuremath mkbibemph \
      mkbibitalic mkbibbold nocase NoCaseChange protect relax - / @ ! ( )
      """)

  static let symbols: [String: String] = {
    let pairs = #"""
      & & % % $ $ # # _ _ { { } } ss ß ae æ AE Æ oe œ OE Œ aa å AA Å o ø O Ø l ł L Ł i ı j ȷ dh ð DH Ð
      th þ TH Þ dj đ DJ Đ ng ŋ NG Ŋ S § P ¶ dag † pounds £ copyright © dots … ldots … slash /
      TeX TeX LaTeX LaTeX LaTeXe LaTeX2ε BibTeX BibTeX backslash \ textbackslash \ textbraceleft {
      textbraceright } textasciitilde ~ textasciicircum ^ textunderscore _ textdollar $ textbar |
      less < greater > textless < textgreater > textendash – textemdash —
      textellipsis … textquoteleft ‘
      textquoteright ’ textquotedblleft “ textquotedblright ” textquotesingle ' textquotedbl "
      guillemotleft « guillemotright » guillemetleft « guillemetright » glqq „ grqq “ textexclamdown ¡
      textquestiondown ¿ textcopyright © textregistered ® texttrademark ™ textdegree ° texteuro €
      textsterling £ textsection § textperiodcentered · textbullet • textmu µ texttimes × textpm ±
      textordfeminine ª textordmasculine º times × pm ± cdot · sim ∼ approx ≈ le ≤ leq ≤ ge ≥ geq ≥
      ne ≠ neq ≠ infty ∞ to → rightarrow → leftarrow ← in ∈ ell ℓ sqrt √ partial ∂ nabla ∇ circ ∘
      log log alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ iota ι
      kappa κ lambda λ mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi φ varphi φ chi χ psi ψ
      omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω
      """#.split(whereSeparator: \.isWhitespace).map(String.init)
    var symbols = ["par": "\n\n", "hyphen": "-"]
    for space in [" ", "\n", "\\", ",", ";", ":", "quad", "space"] { symbols[space] = " " }
    for index in stride(from: 1, to: pairs.count, by: 2) {
      symbols[pairs[index - 1]] = pairs[index]
    }
    return symbols
  }()
}
