# Prints one simple command per line. Quotes are dropped, quoted blanks become "_",
# and here-document bodies are skipped.
marker != "" { if ($1 == marker) marker = ""; next }
{
  n = split($0, c, "")
  joined = 0
  for (i = 1; i <= n; i++) {
    ch = c[i]
    if (ch == "\\" && quote != "'") {
      if (i == n) joined = 1
      else printf "%s", (index(" \"", c[++i]) ? "_" : c[i])
    } else if (quote != "") {
      if (ch == quote) quote = ""
      else printf "%s", (index(" \t<>", ch) ? "_" : ch)
    } else if (script != "" && ch == script) {
      script = ""
      print ""
    } else if (ch == "'" || ch == "\"") {
      if (i > 5 && substr($0, i > 9 ? i - 9 : 1, i > 9 ? 9 : i - 1) ~ /(sh -[a-z]*c|eval) $/) { script = ch; print "" }
      else quote = ch
    } else if (ch == "#" && (i == 1 || c[i - 1] == " ")) break
    else if (index(";&|()`", ch)) print ""
    else printf "%s", (ch == "\t" ? " " : ch)
  }
  if (!joined) printf "%s", (quote != "" ? "_" : "\n")
  if ($0 !~ /<<<|(^|[ |])(ba|z)?sh( |$)/ && match($0, /<<-? *['"]?[A-Za-z_]+/)) {
    marker = substr($0, RSTART, RLENGTH)
    gsub(/[^A-Za-z_]/, "", marker)
  }
}
