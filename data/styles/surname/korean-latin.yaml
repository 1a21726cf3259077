# A model-written list of real names.
title: Korean surnames in Latin letters
examples: [Ahn, Bae, Baek, Bang, Byun, Cha, Chae, Cheon, Cho, Choi, Chu, Do, Eom, Gil, Gong, Ha,
  Ham, Han, Heo, Hong, Hwang, Hyun, Jang, Jeon, Ji, Jin, Joo, Jung, Kang, Kim, Ko, Koo, Kwak, Kwon,
  Lee, Lim, Ma, Min, Moon, Na, Nam, Noh, Oh, Park, Pyo, Ryu, Seo, Seok, Seol, Shim, Shin, So, Son,
  Song, Sung, Won, Woo, Yang, Yeo, Yeom, Yoo, Yoon]
