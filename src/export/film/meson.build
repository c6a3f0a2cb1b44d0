export_sources += files(
  'fm-ffmpeg.c',
  'fm-film-layout.c',
  'fm-film.c',
)
