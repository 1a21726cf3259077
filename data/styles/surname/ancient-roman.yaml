# A model-written list of real names.
title: Ancient Roman surnames
examples: [Aelius, Aemilius, Annius, Antonius, Appuleius, Aquilius, Atilius, Aurelius, Caecilius,
  Caelius, Calpurnius, Cassius, Claudius, Clodius, Cornelius, Curtius, Decius, Domitius, Fabius,
  Fabricius, Flavius, Fulvius, Furius, Gellius, Horatius, Hortensius, Julius, Junius, Licinius,
  Livius, Lucilius, Lucretius, Manlius, Marcius, Marius, Minucius, Mucius, Naevius, Octavius,
  Papirius, Petronius, Plautius, Pompeius, Pomponius, Porcius, Postumius, Quinctius, Rutilius,
  Sempronius, Sergius, Servilius, Sestius, Sulpicius, Terentius, Tullius, Valerius, Vergilius,
  Vibius, Vitellius]
