package setting

import (
	"encoding/csv"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

type fieldKey struct {
	owner reflect.Type
	key   string
}

// fieldIndex spares each rendering a search through the struct tags.
var fieldIndex sync.Map

// fieldOf finds a field by its name in JSON.
func fieldOf[T any](owner *T, key string) reflect.Value {
	fields := reflect.ValueOf(owner).Elem()
	if i, known := fieldIndex.Load(fieldKey{fields.Type(), key}); known {
		return fields.Field(i.(int))
	}
	for i := range fields.NumField() {
		if name, _, _ := strings.Cut(fields.Type().Field(i).Tag.Get("json"), ","); name == key {
			fieldIndex.Store(fieldKey{fields.Type(), key}, i)
			return fields.Field(i)
		}
	}
	panic(fmt.Sprintf("%T has no field %q", *owner, key))
}

func kindOf(t reflect.Type) Kind {
	switch t.Kind() {
	case reflect.Pointer:
		return kindOf(t.Elem())
	case reflect.Bool:
		return Switch
	case reflect.Int, reflect.Int64:
		return Whole
	case reflect.Float64:
		return Number
	case reflect.Slice:
		return Names
	}
	return Word
}

func textOf(field reflect.Value) string {
	if field.IsZero() {
		return ""
	}
	switch value := reflect.Indirect(field); kindOf(value.Type()) {
	case Number:
		return Plain(value.Float())
	case Names:
		return JoinNames(value.Interface().([]string))
	default:
		return fmt.Sprint(value)
	}
}

// setText never writes through a pointer, which copies of the struct share.
func setText(field reflect.Value, text string) bool {
	if text == "" {
		field.SetZero()
		return true
	}
	whole := reflect.New(field.Type()).Elem()
	if whole.Kind() == reflect.Pointer {
		whole.Set(reflect.New(field.Type().Elem()))
	}
	value := reflect.Indirect(whole)
	var err error
	switch kindOf(value.Type()) {
	case Switch:
		var on bool
		on, err = strconv.ParseBool(text)
		value.SetBool(on)
	case Whole:
		var n int64
		n, err = strconv.ParseInt(text, 10, 64)
		value.SetInt(n)
	case Number:
		var x float64
		x, err = strconv.ParseFloat(text, 64)
		value.SetFloat(x)
	case Names:
		value.Set(reflect.ValueOf(SplitNames(text)))
	case Word:
		value.SetString(text)
	}
	if err == nil {
		field.Set(whole)
	}
	return err == nil
}

// JoinNames lists names as the flags take them.
func JoinNames(names []string) string {
	fields := make([]string, len(names))
	for i, name := range names {
		fields[i] = QuoteName(name, ",")
	}
	return strings.Join(fields, ",")
}

// QuoteName puts a name in double quotes if it could not otherwise be told from its surroundings.
func QuoteName(name, separator string) string {
	if strings.ContainsAny(name, separator+"\"\r\n") || strings.TrimSpace(name) != name {
		return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return name
}

// SplitNames splits a list at commas, except within double quotes.
func SplitNames(list string) []string {
	reader := csv.NewReader(strings.NewReader(list))
	reader.LazyQuotes, reader.TrimLeadingSpace, reader.FieldsPerRecord = true, true, -1
	lines, _ := reader.ReadAll() // lazy quotes and ragged lines leave it nothing to refuse
	return slices.DeleteFunc(slices.Concat(lines...), func(name string) bool { return name == "" })
}
