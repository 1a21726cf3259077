# A model-written list of real names.
title: Welsh men's names
examples: [Aled, Alun, Aneirin, Arwel, Arwyn, Bedwyr, Berwyn, Bleddyn, Bryn, Cadfael, Cai, Caradog,
  Carwyn, Cefin, Dafydd, Deiniol, Dewi, Dilwyn, Dyfan, Dylan, Eifion, Elfed, Elis, Emlyn, Emrys,
  Emyr, Gareth, Geraint, Gerallt, Gethin, Glyn, Goronwy, Gruffudd, Guto, Gwilym, Gwyn, Gwynfor,
  Hefin, Huw, Hywel, Idris, Idwal, Iestyn, Ieuan, Ifan, Ifor, Illtud, Ioan, Iolo, Iorwerth, Iwan,
  Llewelyn, Llŷr, Macsen, Madog, Maldwyn, Meirion, Meurig, Morgan, Osian, Owain, Pryderi, Rhodri,
  Rhydian, Rhys, Siôn, Steffan, Taliesin, Tomos, Trefor, Tudur, Wyn]
