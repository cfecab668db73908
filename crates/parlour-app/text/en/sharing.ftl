## Sharing

share = Share
share-what = What to share
share-day = The game of { $date }
share-link = Link
share-code = Code
copy-link = Copy link
copy-code = Copy code
copied = Copied
copied-aloud = Copied to the clipboard.
link-copied = Link copied.
code-copied = Code copied.
copy-refused = This browser would not copy it. It is selected, for you to copy.
share-advice-on-disk = This link points to your own disk. Send a friend the code, to paste into their copy.
share-advice-hosted = A friend who has Parlour on disk can paste the code instead.
paste-code = Paste a friend’s code
open-code = Open
