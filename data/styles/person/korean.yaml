# Model-written. The family name comes first.
title: Korean full names
real: true
templates: ["{female}", "{male}"]
parts:
  female: "{family}{given/korean-female}"
  male: "{family}{given/korean-male}"
  family:
    examples: [김, 이, 박, 최, 정, 강, 조, 윤, 장, 임, 한, 오, 서, 신, 권, 황, 안, 송, 전, 홍, 유, 고, 문, 양, 손, 배, 백, 허,
      남, 심, 노, 하, 곽, 성, 차, 주, 우, 구, 민, 진]
