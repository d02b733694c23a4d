# shellcheck shell=bash
# Bash completion for reve-cli. Commands, options and formats are read from the program's own help.

_reve_cli() {
  local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} command=() help choices

  # Bash splits --format=json into three words.
  if [[ $word == = ]]; then
    word=
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  ((COMP_CWORD == 1)) || command=("${COMP_WORDS[1]}")
  help=$(LC_ALL=C "${COMP_WORDS[0]/#\~/$HOME}" "${command[@]}" --help 2>/dev/null)

  if [[ $option == --pegs ]]; then
    choices='3 4 5 6 7 8'
  elif [[ ${command[*]} == check && $option =~ ^--(from|to)$ ]]; then
    choices=any
  elif [[ $option == --rules ]]; then
    choices='free row cycle star'
  elif [[ $option == --* && $help =~ $option=([^ ]*) ]]; then
    [[ ${BASH_REMATCH[1]} != *\|* ]] || choices=${BASH_REMATCH[1]//|/ }
    choices=${choices#N }
  elif [[ $word == -* ]]; then
    choices=$(sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p' <<<"$help")
  elif ((COMP_CWORD == 1)); then
    choices=$(sed -nE '/^Commands:/,/^$/ s/^  ([a-z]+) .*/\1/p' <<<"$help")
  elif [[ $help == *'[FILE'* ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -f -- "$word")
    return
  fi

  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -F _reve_cli reve-cli
