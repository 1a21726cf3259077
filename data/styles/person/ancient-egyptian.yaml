# Model-written. There were no surnames.
title: Ancient Egyptian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female:
    "{given/ancient-egyptian-female} daughter of {given/ancient-egyptian-male}": 1
    "{given/ancient-egyptian-female} of {city}": 1
  male:
    "{given/ancient-egyptian-male} son of {given/ancient-egyptian-male}": 1
    "{given/ancient-egyptian-male} of {city}": 1
  city: [Abdju, Abu, Behdet, Djanet, Djedu, Gebtu, Henen-Nesut, Ipu, Iunet, Iunu, Khemenu,
    Men-Nefer, Nekheb, Nekhen, Nubt, Per-Bast, Sau, Shedet, Swenet, Tjenu, Waset, Zawty]
