title: Galactic Infinite
order: 2
keeper: A Renewed Hope
database_code: INF
checked: "2026-07"
kinds: [Infinite]
sets: [AW, SoR, EaW, TPG, LEG, RIV, WotF, AtG, CONV, AoN, SoH, CM, TR, FA, RM, HS,
  UH, GS, SA, DoP, RES, AF, UA]
banned:
  - TR 3B  # Obi-Wan Kenobi's Spirit
  - TR 4B  # Demolition Droid
  - TR 6B  # Captured
  - TR 8B  # I Will Not Turn
  - TR 9B  # We Stand
  - TR 10B  # Mortis (Night)
  - RM 92B  # Master of Pirates
  - HS 2B  # Mask Of Momin
  - HS 39B  # Force Experiments
  - SA 5B  # Sith Citadel Laboratory
restricted:
  - AW 110  # Retreat
  - AW 129  # Hyperspace Jump
  - LEG 22  # Rebel Traitor
  - LEG 92  # Delve
  - AtG 13  # Vader's Fist
  - CONV 177  # Mean Streets
  - CONV 178  # Military Camp
  - SoH 15  # Order 66
  - SoH 77  # C-3PO
  - SoH 94  # Chopper
  - SoH 111  # Fateful Companions
  - CM 157  # Abandoned Refinery
points:
  AW 3: [12, 16]  # General Grievous
  AW 10: [15, 19]  # Darth Vader
  AW 21: [11, 14]  # Jango Fett
  AW 27: [9, 12]  # Admiral Ackbar
  AW 28: [11, 14]  # Leia Organa
  AW 29: [16, 20]  # Poe Dameron
  AW 35: [14, 18]  # Luke Skywalker
  AW 45: [11, 13]  # Finn
  AW 46: [13, 16]  # Han Solo
  SoR 2: [11, 14]  # FN-2199
  SoR 3: [14, 17]  # Director Krennic
  SoR 11: [19, 26]  # Palpatine
  SoR 20: [13, 18]  # IG-88
  SoR 21: [11, 14]  # Unkar Plutt
  SoR 26: [12, 16]  # Baze Malbus
  SoR 27: [9, 12]  # Mon Mothma
  SoR 35: [11, 14]  # Chirrut Îmwe
  SoR 36: [11, 14]  # Luminara Unduli
  SoR 37: [14, 18]  # Obi-Wan Kenobi
  SoR 43: [11, 15]  # Chewbacca
  SoR 44: [14, 18]  # Jyn Erso
  EaW 11: [13, 17]  # Grand Inquisitor
  EaW 26: [13, 18]  # K-2SO
  EaW 31: [12, 15]  # Ahsoka Tano
  EaW 34: [14, 19]  # Mace Windu
  EaW 40: [16, 21]  # Sabine Wren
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
  FA 4: [12, 15]  # Taron Malicos
  RM 63: [13, 16]  # Benthic
  UH 48: [8]  # Patient Padawan
  UH 61: [13, 16]  # Clone Commander Cody
  UH 98: [3]  # The Mission That Never Ends
  SA 4: [10, 13]  # Ochi Of Bestoon
  SA 16: [11, 14]  # Soontir Fel
  SA 44: [8]  # Beru Lars
