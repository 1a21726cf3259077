# A model-written list of real names.
title: Ancient Roman men's names
examples: [Agricola, Agrippa, Albinus, Aquila, Atticus, Avitus, Balbus, Bassus, Blandus, Brutus,
  Caepio, Calvus, Camillus, Capito, Cato, Catulus, Celer, Celsus, Cinna, Clemens, Corvinus, Cotta,
  Crassus, Crispus, Drusus, Faustus, Felix, Festus, Flaccus, Florus, Fronto, Fuscus, Gallus,
  Geminus, Glabrio, Gracchus, Justus, Laetus, Lentulus, Lepidus, Longinus, Lucullus, Lupus, Macer,
  Marcellus, Maximus, Metellus, Murena, Naso, Nepos, Nerva, Paullus, Piso, Pollio, Priscus,
  Proculus, Pulcher, Regulus, Rufinus, Rufus, Sabinus, Saturninus, Scaevola, Scaurus, Scipio,
  Secundus, Severus, Silanus, Silvanus, Strabo, Tacitus, Varro, Varus, Verus]
