puzzle_resources = gnome.compile_resources('fm-puzzles', 'puzzles.gresource.xml', c_name: 'fm_puzzles')
sprite_resources = gnome.compile_resources('fm-artwork', 'sprites.gresource.xml', c_name: 'fm_artwork')
