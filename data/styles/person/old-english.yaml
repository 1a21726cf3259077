# Model-written. People had bynames, not surnames.
title: Old English full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{given/old-english-female} of {place}"
  male:
    "{given/old-english-male} of {place}": 1
    "{given/old-english-male} {surname/old-english}": 1
  place: [Abingdon, Athelney, Bamburgh, Barking, Bath, Canterbury, Chester, Crediton, Crowland,
    Dorchester, Ely, Exeter, Glastonbury, Hereford, Hexham, Jarrow, Lichfield, Lindsey, Malmesbury,
    Repton, Ripon, Rochester, Romsey, Selsey, Shaftesbury, Sherborne, Tamworth, Thanet, Wantage,
    Wareham, Whitby, Wilton, Wimborne, Winchester, Worcester, York]
