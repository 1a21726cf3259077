# Model-written. Only surnames that are adjectives change.
title: Ukrainian full names
real: true
templates: ["{female}", "{male}"]
parts:
  female:
    "{given/ukrainian-female} {either}": 6
    "{given/ukrainian-female} {hers}": 1
  male: "{given/ukrainian-male} {his}"
  either:
    style: surname/ukrainian
    regex: ".*(ко|ук|юк|ець|ак|як|ик|ар)"
  his:
    style: surname/ukrainian
    regex: ".*(ко|ук|юк|ець|ак|як|ик|ар|ий|ич)"
  hers: [Білецька, Вишневська, Городецька, Грушевська, Добровольська, Жуковська, Заболотна,
    Задорожна, Зарицька, Зелінська, Іваницька, Кобилянська, Ковальська, Левицька, Лозинська,
    Островська, Савицька, Садовська, Терлецька, Чайковська, Яворська, Яблонська]
