// A page whose cost is React's: 200 rows of MUI components.
import { Avatar, Button, Checkbox, Chip, Table, TableBody, TableCell, TableRow, Typography } from '@mui/material';

const ROWS = Array.from({ length: 200 }, (_, index) => index);

export const MuiRows = () => (
  <Table size="small">
    <TableBody>
      {ROWS.map((i) => (
        <TableRow key={i} hover>
          <TableCell padding="checkbox">
            <Checkbox />
          </TableCell>
          <TableCell>
            <Avatar>{i % 100}</Avatar>
          </TableCell>
          <TableCell>
            <Typography>Customer {i}</Typography>
          </TableCell>
          <TableCell>
            <Chip label={i % 3 ? 'Paid' : 'Due'} color={i % 3 ? 'success' : 'warning'} size="small" />
          </TableCell>
          <TableCell>
            <Button size="small">Edit</Button>
          </TableCell>
        </TableRow>
      ))}
    </TableBody>
  </Table>
);
