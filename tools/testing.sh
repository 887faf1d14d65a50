# Shared by the tests that drive Ladle from outside.

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# expect TEXT COMMAND...: the command succeeds, and prints the text.
expect() {
  local said
  said=$("${@:2}" 2>&1) && [[ $said == *"$1"* ]] || fail "'${*:2}' should say '$1', and said:"$'\n'"$said"
}

# await SECONDS COMMAND...: repeats it until it succeeds.
await() {
  local end=$((SECONDS + $1))
  until "${@:2}" >/dev/null 2>&1; do
    ((SECONDS < end)) || fail "'${*:2}' did not succeed in $1 s"
    sleep 0.2
  done
}

find_window() {
  xdotool search --onlyvisible --name "$1"
}

# enter_window TITLE: waits for it and gives it the keyboard, as no window manager will.
enter_window() {
  await 60 find_window "$1"
  xdotool windowfocus --sync "$(find_window "$1" | tail -1)"
}

# fenced FILE HEADING LANGUAGE: the first such block of code after a heading of a page.
fenced() {
  awk -v heading="$2" -v fence='```'"$3" '
    $0 == heading { below = 1 }
    inside && $0 == "```" { exit }
    inside { print }
    below && $0 == fence { inside = 1 }' "$1"
}
