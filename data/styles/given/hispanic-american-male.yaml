# Model-written. The real names are in real_names.zip. New ones are invented as for this style.
title: Hispanic American men's given names
style: given/mexican-male
