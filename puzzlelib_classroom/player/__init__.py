"""The player. The same JavaScript and CSS serve both the notebook and the offline page.

player.js              moving between steps, and what each button does
markup.js              the buttons' HTML, and the speeds of Play
keys.js                the keyboard's keys
picture.js             showing the shapes, and moving them
practice.js            questions, choices and feedback
rules.js               comparing a user's rule with the puzzle's
source.js              the pane with the source code
player.css             the look; editor.css is for the input boxes, screens.css for other screens
data.py                the steps as JSON, and the files above as text
widget.js              the player in a notebook; stills.js saves a picture in its place
page.html, page.js     the offline page
"""
