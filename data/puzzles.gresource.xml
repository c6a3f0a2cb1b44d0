<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/ferryman/Ferryman">
    <file>puzzles/adults-and-children.river</file>
    <file>puzzles/bridge-and-torch.river</file>
    <file>puzzles/chips-and-generators.river</file>
    <file>puzzles/couples-and-island.river</file>
    <file>puzzles/couples-staying-aboard.river</file>
    <file>puzzles/day-and-night.river</file>
    <file>puzzles/family-and-thief.river</file>
    <file>puzzles/four-soldiers.river</file>
    <file>puzzles/fox-goat-cabbage.river</file>
    <file>puzzles/guards-and-stars.river</file>
    <file>puzzles/humans-and-monkeys.river</file>
    <file>puzzles/jealous-couples.river</file>
    <file>puzzles/lions-and-island.river</file>
    <file>puzzles/lions-and-wildebeest.river</file>
    <file>puzzles/market-day.river</file>
    <file>puzzles/soldiers-and-boys.river</file>
    <file>puzzles/square-loads.river</file>
    <file>puzzles/steady-load.river</file>
    <file>puzzles/three-thieves.river</file>
    <file>puzzles/tired-rowers.river</file>
    <file>puzzles/werewolves.river</file>
  </gresource>
</gresources>
