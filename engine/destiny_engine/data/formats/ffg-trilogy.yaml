title: FFG Trilogy
order: 4
keeper: Fantasy Flight Games
database_code: TRI
checked: "2026-07"
sets: [CONV, AoN, SoH, CM]
restricted:
  - CONV 178  # Military Camp
  - SoH 43  # Desperate Measures
  - SoH 77  # C-3PO
  - SoH 79  # Droids' Day Out
  - SoH 94  # Chopper
  - SoH 111  # Fateful Companions
  - CM 27  # Face the Enemy
  - CM 42  # Trandoshan Hunter
  - CM 157  # Abandoned Refinery
points:
  CONV 1: [12, 15]  # Asajj Ventress
  CONV 35: [10, 13]  # Dengar
  CONV 57: [12, 16]  # Obi-Wan Kenobi
  CONV 72: [10, 13]  # K-2SO
  CONV 88: [11, 13]  # Chewbacca
  CONV 141: [13, 17]  # Enfys Nest
  SoH 41: [9, 12]  # Zuckuss
  SoH 75: [9, 12]  # Amilyn Holdo
  SoH 77: [9, 11]  # C-3PO
  CM 53: [13, 17]  # Anakin Skywalker
  CM 90: [12, 15]  # Sinjir Rath Velus
