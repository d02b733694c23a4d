subdir('board')
subdir('lists')
subdir('routes')
subdir('search')
