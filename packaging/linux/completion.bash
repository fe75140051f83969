# shellcheck shell=bash
# Bash completion for shooter3.

_shooter3() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} how=(-f) planets
    planets="Radish Turnip Parsnip Sprout Beetroot Marrow Oolong Chamomile Bergamot Sencha Rooibos Lapsang
        Paprika Saffron Ginger Clove Cayenne Habanero Sprat Kipper Mackerel Pilchard Turbot Halibut
        Lint Mothball Thimble Cobweb Button Keyhole"
    case $previous in
    --user-dir | --data-dir) how=(-d) ;;
    --load) how=(-W "1 2 3 4 5") ;;
    --difficulty) how=(-W "easy normal hard brutal") ;;
    --autopilot) how=(-W "idle novice average expert") ;;
    --mission) how=(-f -W "prowl rush survival $planets") ;;
    --simulate) how=(-f -W "campaign campaign+ prowl rush survival $planets") ;;
    --schema) how=(-W "mission pack") ;;
    --ship) how=(-W "kit-e kit-b kit-c kit-d") ;;
    --kit | --compose | --heat | --seed | --skip | --frames) how=(-W "") ;;
    --screenshot | --check) ;;
    *) [[ $current && $current != -* ]] || how=(-W "$("$1" --help | grep -o '^ *--[a-z-]*')") ;;
    esac
    mapfile -t COMPREPLY < <(compgen "${how[@]}" -- "$current")
}
complete -o filenames -F _shooter3 shooter3
