name: Stardust RPG (samples are model-written)
color: "#0d2749"
