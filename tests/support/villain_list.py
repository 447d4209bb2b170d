"""A made-up list that the rulebook allows. Darth Vader costs 21 points, and the Raider 9."""

LEGAL = """\
Saturday Vader

Elite Darth Vader (AW 10)
Tusken Raider (AW 22)
Starship Graveyard (AW 174)

2 Force Throw (AW 57)
2 Sith Holocron (AW 16)
2 Mind Probe (AW 60)
2 Force Choke (AW 13)
2 Lightsaber (AW 59)
2 Kylo Ren's Lightsaber (AW 15)
2 Force Strike (AW 83)
2 Deflect (AW 145)
2 Enrage (AW 81)
2 Dodge (AW 155)
2 Hunker Down (AW 164)
2 Fast Hands (SoR 150)
2 Block (AW 153)
2 Doubt (SoR 80)
2 Isolation (AW 85)
"""
WITH_A_HERO_CARD = LEGAL.replace("Block (AW 153)", "Hyperspace Jump (AW 129)")
WITH_AN_UNCLEAR_LINE = LEGAL.replace("Force Choke (AW 13)", "Force Choke")
"""Line 10 may mean AW 13 or AF 15."""
