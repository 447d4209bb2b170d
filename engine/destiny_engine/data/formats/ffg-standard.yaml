title: FFG Standard
order: 3
keeper: Fantasy Flight Games
database_code: STD
checked: "2026-07"
sets: [TPG, LEG, RIV, WotF, AtG, CONV, AoN, SoH, CM, TR]
banned:
  - TR 3B  # Obi-Wan Kenobi's Spirit
  - TR 4B  # Demolition Droid
  - TR 6B  # Captured
  - TR 8B  # I Will Not Turn
  - TR 9B  # We Stand
  - TR 10B  # Mortis (Night)
restricted:
  - LEG 22  # Rebel Traitor
  - LEG 92  # Delve
  - RIV 5  # Hidden Motive
  - WotF 156  # Arena of Death
  - AtG 13  # Vader's Fist
  - AtG 159  # Theed Royal Palace
  - CONV 87  # Resistance Ring
  - CONV 128  # No Answer
  - CONV 178  # Military Camp
  - SoH 15  # Order 66
  - SoH 43  # Desperate Measures
  - SoH 77  # C-3PO
  - SoH 79  # Droids' Day Out
  - SoH 94  # Chopper
  - SoH 95  # Ewok Warrior
  - SoH 111  # Fateful Companions
  - CM 27  # Face the Enemy
  - CM 42  # Trandoshan Hunter
  - CM 157  # Abandoned Refinery
points:
  LEG 2: [10, 14]  # Maul
  LEG 4: [14, 18]  # Palpatine
  LEG 10: [12, 15]  # Kallus
  LEG 18: [8, 11]  # Bib Fortuna
  LEG 39: [11, 14]  # Finn
  LEG 50: [11, 14]  # Zeb Orrelios
  WotF 21: [13, 18]  # General Grievous
  WotF 36: [11, 14]  # Jabba The Hutt
  WotF 74: [10, 13]  # Rex
  WotF 89: [13, 18]  # Bo-Katan Kryze
  AtG 57: [12, 15]  # Kit Fisto
  AtG 58: [13, 17]  # Qui-Gon Jinn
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
