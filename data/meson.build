puzzle_resources = gnome.compile_resources('fm-puzzles', 'puzzles.gresource.xml', c_name: 'fm_puzzles')
