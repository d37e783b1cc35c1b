description: One deck with every n from 1 to 10.
