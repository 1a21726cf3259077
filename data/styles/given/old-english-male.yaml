# A model-written list of real names.
title: Old English men's names
examples: [Beorhtric, Beornwulf, Burgred, Byrhtnoth, Ceawlin, Cenred, Cenwulf, Ceolmund, Ceolwulf,
  Cerdic, Cuthberht, Cuthred, Cyneheard, Cynewulf, Cynric, Dunstan, Eadberht, Eadgar, Eadmund,
  Eadred, Eadric, Eadweard, Eadwig, Eadwine, Ealdhelm, Ealdred, Eanwulf, Ecgberht, Ecgfrith, Godric,
  Godwine, Hereward, Leofric, Leofstan, Leofwine, Offa, Ordgar, Osberht, Osmund, Osric, Oswald,
  Oswine, Oswulf, Penda, Rædwald, Sigeberht, Sigeric, Tilmund, Uhtred, Wigmund, Wihtred, Wilfrith,
  Wulfhere, Wulfnoth, Wulfric, Wulfstan, Wynstan, Ælfgar, Ælfheah, Ælfhere, Ælfnoth, Ælfred, Ælfric,
  Ælfsige, Ælfstan, Ælfwine, Æthelbald, Æthelberht, Æthelmær, Æthelred, Æthelric, Æthelstan,
  Æthelweard, Æthelwold, Æthelwulf]
