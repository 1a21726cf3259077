# Model-written. The base invents better from these typical names than from the whole list.
title: English unisex names
examples: [Riley, Avery, Quinn, Rowan, Emery, Finley, Harley, Casey, Skyler, Reese, Peyton, Remy,
  Dakota, Morgan, Jordan, Taylor, Sawyer, Ellis, Arden, Marlow, Hollis, Tatum, Emerson, Lennon,
  Oakley, Blair, Devon, Shiloh, Sutton, Wren, Addison, Bailey, Cameron, Darcy, Hayden, Kendall,
  Logan, Parker, Sage, Sidney, Tegan]
