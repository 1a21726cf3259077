# A model-written list of real names.
title: Lithuanian surnames
examples: [Adomaitis, Balčiūnas, Baranauskas, Bielskis, Butkus, Dambrauskas, Gudaitis, Ivanauskas,
  Jankauskas, Jankūnas, Jonaitis, Juška, Kairys, Kaminskas, Kavaliauskas, Kazlauskas, Kučinskas,
  Laurinavičius, Lukoševičius, Marcinkevičius, Mačiulis, Mažeika, Mikalauskas, Mockus, Morkūnas,
  Navickas, Norkus, Paulauskas, Petkevičius, Petraitis, Petrauskas, Pocius, Ramanauskas, Rimkus,
  Rutkauskas, Sabonis, Sadauskas, Sakalauskas, Savickas, Stankevičius, Stankus, Stonkus, Urbonas,
  Vaitkus, Valaitis, Vasiliauskas, Venckus, Vilkas, Vyšniauskas, Černiauskas, Šimkus, Žemaitis,
  Žilinskas, Žukauskas]
