# Model-written. The real names are in real_names.zip. New ones are invented as for this style.
title: African American surnames
style: surname/american
