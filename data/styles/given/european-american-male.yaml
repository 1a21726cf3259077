# Model-written. The real names are in real_names.zip. New ones are invented as for this style.
title: European American men's given names
style: given/american-male
