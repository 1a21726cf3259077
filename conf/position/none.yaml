# No positions: only the causal mask hints at order.
name: none
