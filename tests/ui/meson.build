subdir('board')
subdir('editor')
subdir('export')
subdir('files')
subdir('learn')
subdir('phases')
subdir('sound')
subdir('window')

# In the whole window.
subdir('class')
subdir('code')
subdir('puzzles')
