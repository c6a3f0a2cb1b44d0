# Bash completion for ferryman-cli. It asks the program for its commands, options, values and examples.
# shellcheck shell=bash

_ferryman_cli() {
  local program=${1/#\~\//$HOME/} word=$2 before=$3 command=${COMP_WORDS[1]} words='' files=false help

  # Bash cuts "--view=scene" into three words.
  if [[ ${COMP_WORDS[COMP_CWORD]} == = ]]; then
    word=
  elif [[ $before == = ]]; then
    before=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  if ((COMP_CWORD == 1)); then
    words=$("$program" --help 2>/dev/null | sed -n 's/^  \([a-z-]*\)  .*/\1/p')
  else
    help=$("$program" "$command" --help 2>/dev/null)
    if [[ $before == -o || $before == --output || $before == --class ]]; then
      files=true
    elif [[ $before == --* && $before != --cast && $help == *" $before="* ]]; then
      words=$(grep -F -- " $before=" <<<"$help" | sed -n 's/.*\[\(.*\)\].*/\1/p' | tr '|' ' ')
    elif [[ $word == -* ]]; then
      words=$(sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$help")
    elif [[ $before == --cast || $help == *"] PUZZLE"* ]]; then
      words=$("$program" examples 2>/dev/null | cut -d ' ' -f 1)
      if [[ $command == export ]]; then words+=' ladder'; fi
      files=true
    fi
  fi

  mapfile -t COMPREPLY < <(
    compgen -W "$words" -- "$word"
    if $files; then compgen -f -- "$word"; fi
  )
}

complete -o filenames -F _ferryman_cli ferryman-cli
