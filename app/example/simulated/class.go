package simulated

import (
	"fmt"
	"slices"
	"strings"
)

// The names are made up. The girls come first.
var classNames = strings.Split("Amara Okafor,Bea Lindqvist,Chloe Martin,Daryna Koval,Elif Demir,Freya Walsh,Hana Sato,"+
	"Inês Carvalho,Leila Nasser,Maya Cohen,Nina Kowalski,Priya Nair,Sofia Petrenko,Zoë Bakker,"+
	"Adam Novak,Ben Carter,Caleb Mensah,Diego Ramos,Ethan Clarke,Finn Larsen,Hugo Moreau,"+
	"Isaac Tan,Jack Murphy,Kofi Boateng,Leo Fischer,Minh Nguyen,Omar Haddad,Theo Rossi", ",")

func class() []byte {
	random, girls := seeded(4), len(classNames)/2
	var rows []string
	for i, name := range classNames {
		ability := random.IntN(22) + random.IntN(22)
		mark := func() string { return fmt.Sprint(38 + ability + random.IntN(20)) }
		maths, reading, support := mark(), mark(), "no"
		if i%9 == 2 { // away on the day of the test
			reading = ""
		}
		if random.IntN(20) == 0 || ability < 12 {
			support = "yes"
		}
		// About half name three friends, mostly of their own sex.
		var friends []string
		for wishes := random.IntN(2) > 0; wishes && len(friends) < 3; {
			friend := classNames[(i/girls*girls+random.IntN(girls+4))%len(classNames)]
			if friend != name && !slices.Contains(friends, friend) {
				friends = append(friends, friend)
			}
		}
		rows = append(rows, strings.Join([]string{name, []string{"girl", "boy"}[i/girls], maths, reading, support, strings.Join(friends, "; ")}, ","))
	}
	slices.Sort(rows)
	return []byte("name,sex,maths,reading,needs support,friends\n" + strings.Join(rows, "\n") + "\n")
}
