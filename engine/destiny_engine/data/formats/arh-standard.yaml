title: ARH Standard
order: 1
keeper: A Renewed Hope
database_code: ARHS
checked: "2026-07"
sets: [EoD, UH, GS, SA, DoP, RES, AF, UA]
banned:
  - AW 8  # F-11D Rifle
  - AW 47  # Hired Gun
  - AW 56  # Promotion
  - AW 60  # Mind Probe
  - AW 66  # Jetpack
  - AW 70  # Endless Ranks
  - AW 72  # Probe
  - AW 83  # Force Strike
  - AW 85  # Isolation
  - AW 95  # Fight Dirty
  - AW 103  # Commando Raid
  - AW 105  # Field Medic
  - AW 109  # Rearm
  - AW 153  # Block
  - AW 155  # Dodge
  - AW 164  # Hunker Down
  - SoR 19  # Guavian Enforcer
  - SoR 23  # Blackmail
  - SoR 33  # Overkill
  - SoR 39  # Handcrafted Light Bow
  - SoR 72  # Lightsaber Throw
  - SoR 76  # Rise Again
  - SoR 145  # "Fair" Trade
  - EaW 4  # Thrawn
  - EaW 10  # Seventh Sister
  - EaW 13  # ID9 Seeker Droid
  - EaW 51  # Shoto Lightsaber
  - EaW 68  # Take Prisoner
  - EaW 76  # Insidious
  - EaW 84  # Twin Shadows
  - EaW 112  # Local Patrol
  - EaW 126  # Drop Zone
  - EaW 130  # Lightsaber Pull
  - TPG 1  # Kylo Ren
  - TPG 2  # Captain Phasma
  - TPG 24  # Rey
  - TPG 25  # Poe Dameron
  - LEG 3  # Mother Talzin
  - LEG 14  # Separatist Landing Craft
  - LEG 21  # Greedo
  - LEG 29  # Aayla Secura
  - LEG 52  # Millennium Falcon
  - LEG 57  # Force Wave
  - LEG 58  # Heirloom Lightsaber
  - LEG 70  # Modified HWK-290
  - WotF 11  # Undermine
  - WotF 54  # Ezra Bridger
  - WotF 56  # Luke Skywalker
  - WotF 61  # Pacify
  - WotF 64  # Steadfast
  - WotF 77  # First Aid
  - WotF 79  # Motivate
  - WotF 88  # Anakin Skywalker
  - WotF 90  # Cassian Andor
  - WotF 109  # Beguile
  - WotF 124  # Overload
  - AtG 16  # Darth Vader's Lightsaber
  - AtG 17  # Energy Bow
  - AtG 35  # Dryden Vos
  - AtG 84  # BB-8
  - AtG 108  # At Odds
  - AtG 117  # Nexus Of Power
  - CONV 13  # Imperialis
  - CONV 17  # Sith Teachings
  - SoH 17  # Ancient Magicks
  - SoH 65  # Jedi Mind Trick
  - SoH 72  # Jedi Lightsaber
  - SoH 90  # EL-16 Heavy Field Blaster
  - SoH 111  # Fateful Companions
  - SoH 136  # Admiral
  - SoH 150  # Canto Bight Security
  - CM 10  # Trap the Blade
  - CM 20  # Commander Pyre
  - CM 33  # Tie Bomber
  - CM 35  # Commander Pyre's Blaster
  - CM 43  # Forced Labor
  - CM 55  # Kanan Jarrus
  - CM 58  # Fresh Start
  - CM 60  # Nullify
  - CM 70  # Hera Syndulla
  - CM 83  # Ghost
  - CM 89  # Sabine Wren
  - CM 93  # As One
  - CM 109  # Fluid Riposte
  - TR 3B  # Obi-Wan Kenobi's Spirit
  - TR 4B  # Demolition Droid
  - TR 6B  # Captured
  - TR 8B  # I Will Not Turn
  - TR 9A  # United
  - TR 9B  # We Stand
  - TR 10B  # Mortis (Night)
  - FA 40  # Cassian Andor
  - FA 72  # Kamino Cloning Facility
  - RM 10A  # Watch Your Career With Great Interest
  - RM 10B  # Darth Vader
  - RM 13  # General Veers
  - RM 15  # Snowtrooper
  - RM 21  # Relentless Advance
  - RM 22  # 501st Assault Team
  - RM 27  # Pirate Loyalist
  - RM 28  # Skreek
  - RM 35  # Pirate Crew Member
  - RM 39  # Leia Organa
  - RM 49  # Admiral Ackbar
  - RM 52  # Dak Ralter
  - RM 57  # Redemption
  - RM 59  # Rogue Two
  - RM 63  # Benthic
  - RM 72  # Outrider
  - RM 78  # Lightsaber Tonfa
  - RM 79  # Quilloned Lightsaber
  - RM 80  # Power of the Tribe
  - RM 87  # Doctor Aphra
  - RM 88  # Hondo Ohnaka
  - RM 92B  # Master of Pirates
  - HS 2B  # Mask Of Momin
  - HS 39B  # Force Experiments
  - UH 93  # Ataru Mastery
  - UH 94  # Ataru Training
  - SA 5B  # Sith Citadel Laboratory
  - SA 60  # Leia Organa
  - SA 91  # Strategic Discipline
  - SA 99  # Tusken Camp
restricted:
  - RM 77  # Jar'Kai
  - RM 90  # Headstrong
  - SA 53  # Jedi Temple Guards
  - SA 99  # Tusken Camp
pairs:
  - [SoH 56, SoH 77]  # R2-D2 and C-3PO
  - [SoH 103, RM 49]  # Jump To Lightspeed and Admiral Ackbar
  - [CM 27, CM 42]  # Face the Enemy and Trandoshan Hunter
  - [FA 40, UH 62]  # Cassian Andor and Republic Senator
  - [FA 42, HS 64]  # Jyn Erso and Han Solo
  - [RM 87, SA 60]  # Doctor Aphra and Leia Organa
  - [UH 92, DoP 4]  # Path To Mastery and The Son
  - [GS 4, RES 115]  # TIE Fighter Squadron and Cluster Missiles
points:
  AtG 35: [13, 16]  # Dryden Vos
  CONV 1: [12, 15]  # Asajj Ventress
  CONV 35: [10, 13]  # Dengar
  CONV 57: [12, 16]  # Obi-Wan Kenobi
  CONV 72: [10, 13]  # K-2SO
  CONV 73: [11, 14]  # Kes Dameron
  CONV 88: [11, 13]  # Chewbacca
  CONV 141: [13, 17]  # Enfys Nest
  SoH 23: [13, 17]  # Thrawn
  SoH 39: [13, 16]  # IG-88
  SoH 41: [9, 12]  # Zuckuss
  SoH 58: [13, 17]  # Yoda
  SoH 75: [9, 12]  # Amilyn Holdo
  SoH 77: [9, 11]  # C-3PO
  CM 20: [10, 13]  # Commander Pyre
  CM 22: [12, 15]  # Elrik Vonreg
  CM 41: [11, 13]  # Synara San
  CM 42: [9, 12]  # Trandoshan Hunter
  CM 53: [13, 17]  # Anakin Skywalker
  CM 73: [13, 16]  # Poe Dameron
  CM 90: [10, 13]  # Sinjir Rath Velus
  CM 91: [10, 13]  # Torra Doza
  TR 1A: [13, 16]  # Anakin Skywalker
  TR 1B: [16, 20]  # Darth Vader
  TR 5A: [3]  # Send in the Troopers
  TR 7B: [11, 14]  # Han Solo
  TR 9A: [1, 2]  # United
  FA 1: [11, 14]  # Ninth Sister
  FA 3: [9, 12]  # Second Sister
  FA 15: [9, 12]  # FN-2199
  FA 23: [10, 12]  # Bing
  FA 31: [10, 14]  # Cal Kestis
  FA 41: [9, 11]  # Galen Erso
  RM 2: [12, 16]  # Kylo Ren
  RM 3A: [9, 12]  # Maul
  RM 3B: [14, 18]  # Maul
  RM 13: [13, 16]  # General Veers
  RM 28: [7, 10]  # Skreek
  RM 36: [10, 13]  # Burryaga Agaburry
  RM 39: [12, 15]  # Leia Organa
  RM 40: [9, 13]  # Luminara Unduli
  RM 41: [14, 18]  # Qui-Gon Jinn
  RM 52: [11, 14]  # Dak Ralter
  RM 63: [13, 16]  # Benthic
  RM 65: [10, 12]  # Lumpawaroo
  RM 66: [13, 17]  # Obi-Wan Kenobi
  HS 2A: [11, 13]  # Darth Momin
  HS 25: [13, 16]  # Cad Bane
  HS 72: [3]  # Stay Ahead
  UH 17: [11, 13]  # General Grievous
  UH 18: [13, 16]  # Iden Versio
  UH 48: [8]  # Patient Padawan
  UH 61: [13, 16]  # Clone Commander Cody
  UH 72: [14, 17]  # Bo-Katan Kryze
  UH 85: [-1]  # Unlikely Heroes
  UH 98: [3]  # The Mission That Never Ends
  SA 4: [10, 13]  # Ochi Of Bestoon
  SA 16: [11, 14]  # Soontir Fel
  SA 29: [21, 28]  # Black Krrsantan
  SA 31: [10, 13]  # Ponda Baba
  SA 44: [8]  # Beru Lars
  SA 60: [13, 15]  # Leia Organa
  SA 74: [9, 11]  # The Armorer
  DoP 3: [13, 15]  # Reva
  DoP 45: [14, 16]  # Obi-Wan Kenobi
  DoP 58: [9, 12]  # Fenn Rau
  DoP 101: [11, 14]  # Embo
  RES 71: [12, 14]  # Cassian Andor
  RES 72: [16, 19]  # Enfys Nest
  AF 90: [7, 8]  # Senate Guard
