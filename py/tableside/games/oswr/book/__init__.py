"""The book's facts as data, each part loaded when it is first needed.

Names and numbers come from Olde Swords Reign, by Damien Fegan (CC BY-SA 4.0). The words are ours.
"""
