export_sources += files(
  'fm-ffmpeg.c',
  'fm-film-set.c',
  'fm-film.c',
)
