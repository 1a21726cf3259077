# A model-written list of real names.
title: Old English women's names
examples: [Beorhtgifu, Beorngyth, Beornwynn, Botild, Burghild, Ceolburh, Cuthburh, Cwenburh,
  Cwenhild, Cwenthryth, Cyneburh, Cynegyth, Cyneswith, Cynethryth, Eadburh, Eadflæd, Eadgifu,
  Eadgyth, Eadhild, Eadwynn, Ealdgyth, Ealhswith, Eanflæd, Eanswith, Ecgwynn, Eormenhild,
  Frithugyth, Frithuswith, Godgifu, Goldgifu, Heahburh, Hereswith, Hild, Hildelith, Leofflæd,
  Leofgifu, Leofgyth, Leofrun, Leofwynn, Mildburh, Mildgyth, Mildthryth, Osburh, Osgyth, Osthryth,
  Seaxburh, Sunngifu, Sæthryth, Werburh, Wihtburh, Wulfgifu, Wulfhild, Wulfrun, Wulfthryth, Wynflæd,
  Ælfflæd, Ælfgifu, Ælfgyth, Ælfrun, Ælfswith, Ælfthryth, Ælfwaru, Ælfwynn, Æthelburh, Æthelflæd,
  Æthelgifu, Æthelgyth, Æthelhild, Æthelswith, Æthelthryth]
