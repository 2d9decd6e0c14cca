name: PDB-6 (samples are model-written)
color: "#8a3b1e"
