# Model-written. The real names are in real_names.zip. New ones are invented as for this style.
title: Hispanic American surnames
style: surname/mexican
