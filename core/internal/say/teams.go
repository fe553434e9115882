package say

// Notices and errors about teams.
var (
	TeamsUneven = warning("teams-uneven",
		"The teams still differ in {column 8}. Larger teams, fewer columns or fewer rules leave more room. A column marked as important comes before other columns, but after the rules.")
	UnevenForWishes = warning("teams-uneven-wishes",
		"The teams still differ in {column 8}. Wishes for friends come before evenness, even in an important column. Put even teams first to meet only the wishes that cost little.")
	UnevenAsEdited = warning("teams-uneven-edited",
		"The teams differ in {column 8}. People were moved or added, or the settings changed, after they were made, so new teams may be more even.")
	UnevenForKept = warning("teams-uneven-kept",
		"The teams differ in {column 8}. Newcomers join the smallest teams and no one else moves, so new teams may be more even.")
	WishesUnmet = warning("wishes-unmet",
		"Left without a friend in their team: {count} of the {count} who listed friends.",
		"Some people have none of the friends they listed.")
	TeamsByLot = warning("teams-by-lot",
		"There is no column to even out, so the teams were drawn by lot, within the rules.")
	NotEvened = warning("not-evened",
		"Teams are not evened out on words, graphs or very wide matrices, so these are left out: {column 8}.")
	RareValuesPooled = note("rare-values-pooled",
		"{column} has many values, so only its {setting} commonest are spread one by one.")
	PeoplePlaced = note("people-placed",
		"Those who had a team keep it. Newly placed: {count}.")
	PeopleLeft = warning("people-left",
		"These people had a team, but are no longer in the data under that name: {cell 8}.",
		"Some people had a team, but are no longer in the data under that name.")
	KnownByOrder = warning("known-by-order",
		"No name or ID tells these people from others, so they were known by their order in the list: {cell 4}. Add new people at its end.",
		"Some people were known only by their order in the list.")

	NoTeamCount = refusal("no-team-count",
		"the number of teams is missing",
		"give a number of teams, a team size, or each team’s size")
	TeamCountTwice = refusal("team-count-twice",
		"a team size is given beside a number of teams or their sizes",
		"keep one of them")
	BadTeamCount = refusal("bad-team-count",
		"{number} teams cannot be made of {number} rows",
		"choose at least 2 teams, and no more than there are rows")
	BadTeamSize = refusal("bad-team-size",
		"{number} rows do not make two teams of about {number}",
		"choose a size from 1 to {number}")
	BadTeamNames = refusal("bad-team-names",
		"{number} teams cannot have the names {text 8}",
		"give each team one name of its own")
	TeamsTooLarge = refusal("teams-too-large",
		"{number} teams with {number} figures each are more than the limit of {number} figures",
		"even out fewer columns, or make fewer teams")
	NotEvenedColumn = refusal("not-evened-column",
		"{text} is marked as important, but is not evened out",
		"include it among the columns, or drop the mark")
	ForeignTeams = refusal("foreign-teams",
		"the teams do not fit the data and settings, which have {number} rows and {number} teams",
		"make the teams again")
	NoOneKnown = refusal("no-one-known",
		"none of the people in the teams is in this data",
		"use the same list, with the new people added to it")
)
