if [ -e Content/passphrases.json ] && [ "${CI_PROJECT_VISIBILITY:-}" = public ]; then
  echo "This site has passphrases, but anyone could read its books and keys in this repository and its cache. Make the repository private." >&2
  exit 1
fi
