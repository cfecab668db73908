## Match-3's puzzles: links, after “That link could not be opened.”

gems-fault-no-gems = Le défi n’a aucune gemme.
gems-fault-too-large = Le défi est trop grand : 8 rangées et 8 colonnes au maximum.
gems-fault-too-many = Le défi a { $gems } gemmes, mais la limite est de { $limit }.
gems-fault-uneven-row = La rangée { $row } n’a pas la longueur de la rangée 1.
gems-fault-floating = La gemme en { $place } flotte au-dessus du vide.
gems-fault-not-a-swap = « { $text } » n’est pas un échange du type a1-b1.
gems-no-gem = Il n’y a pas de gemme en { $place }.
