package data

// WeightAside is the Aside of a column that its file declares to be the sampling weight.
const WeightAside = "it is the file's sampling weight"
