subdir('board')
subdir('editor')
subdir('export')
subdir('files')
subdir('learn')
subdir('phases')
subdir('sound')
subdir('window')

# In the whole window.
subdir('code')
subdir('puzzles')
