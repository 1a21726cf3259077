# Model-written.
title: Polish men's surnames
templates: ["{his}"]
parts:
  his:
    style: surname/polish
    exclude: "(ska|cka|dzka|owa|ówna)$"
