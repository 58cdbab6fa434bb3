"""What Olde Swords Reign 2e adds.

Names and numbers come from the book by Damien Fegan (Fumble Table), at osreign.com (CC BY-SA 4.0).
The wording is ours.
"""
