# Model-written. The real names are in real_names.zip. New ones are invented as for this style.
title: European American women's given names
style: given/american-female
