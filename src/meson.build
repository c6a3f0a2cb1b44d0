# Each layer is a static library that sees only the layers before it, so a wrong include fails.
subdir('core')
subdir('render')
subdir('export')
subdir('cli')
subdir('app')
